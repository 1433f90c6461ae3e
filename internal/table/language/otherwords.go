package language

import "strings"

// otherWords are everyday words that look like slips for words of the grammar.
// Someone who types one means it, so it is refused and never corrected.
var otherWords = strings.Fields(`
aced aches acres ads answers axes back backs bat bear beast bet beta bets bitter block blocks blow boat boats bust
came car care cars cases cause chase cheer clover coal cold cords counter coupled couples covers cub cubs dad dead
deal deaf deduce deer die dies double doubled dud duds due dues eighth eighths elevens eve event events ever eves
eye eyes faced facets fade fake fakes fall fee fell fifth fill fin finals fined finer fines firm fist fiver flash
flesh flour fond fork forms fort forth fourth fried fund fur give gods grind had halt handy haven hear heard hearty
heat hell highs hive hole holes hose lake large lie lift likes lime lit live lock loft look loot lose loser loss
lost lover loves lows luck mace mad male males march mat math mike mine mines mode mood must mute needs nest net
nice noon onus others ounce overs paid pain parts party pint pints port quarter rage rang ranges reads rid ring
rings rink ruins rune sake scare scored seats seen seventh sexes shade shades shame shape shared short sides sit
sixth sizes soft sore sorts space spaces spare spares sport spots steak stream suns tale tall tame tan tank teen
teens tells tense tents theirs thin thought threw tie tin tins token ton tons traps trees trump trumps turns twelves
wall wan wants went wheat white wild win wire won wore worst
`)

// rareWords are in the grammar, but too rare in questions to be what a slip was for.
var rareWords = strings.Fields(`
admit spare lend shy lie nah bar boat book cough curse fair fess figure fork hang hope lone look lot luck maria might nose partner past safe save
shot side sleeve sole stiff take tie tied ties wait wild`)
