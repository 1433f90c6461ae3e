package language

import "diplomat/internal/table/language/chart"

// addCourtesies has what people put round a question, which never changes it.
func addCourtesies(g *chart.Grammar) {
	g.Rule("Greeting", "ok/okay/so/well/hey/hi/hello/yo/alright/right/now/then/next/and/but/oh/sorry/fine/cool/great/thanks/anyway/finally/say", nil)
	g.Rule("Greeting", "aha/yeah/like/again/look/listen/wait/first/lastly/surely/seriously/quick/quickly/basically | come/go/hang on | admit it | fess up", nil)
	g.Rule("Greeting", "all right | excuse/pardon me | thank you | let us see/try/go [with] | let me see/think/guess/ask/try/check [you] [this] | be honest", nil)
	g.Rule("Greeting", "yes or no | true or false | here goes | moving on | in that case | by the way | [just] to be sure/clear | long shot | wild guess | time for | do not be shy | do not lie | no lying | tell the truth | 1 more thing | here is 1 | for real | what have you got ,", nil)
	g.Rule("Greeting", "[my] [quick/next/last/first/final/another/easy/simple/1] question [is | for you] | 1 more [question] | (next/last/first/quick/easy/another/new) 1 | my turn/go | hopefully | just curious/wondering/checking | Friend", nil)
	g.Rule("Friend", "[my] friend/mate/buddy/pal/dude/man/bro/sir/madam/dear/partner", nil)
	g.Rule("Asking", "[can/could/would/will you] (tell me/us | say | let me know | confirm) | [would you] mind telling me | may/can/could/might i ask/know/check [you]", nil)
	g.Rule("Asking", "[i] (would like/love | [just] want/wanted/need) to know/ask/check [you] | i wanna know | [i] wonder/wondered | [i am/was] [just] wondering/curious/asking", nil)
	g.Rule("Opening", "Greeting [,] [Opening] | Asking [if/whether [or not] | ,] | how/what about | [is there] any chance [that/of] | any luck with/on", nil)
	g.Rule("Opening", "(i (hope/bet/think/guess/reckon/suspect/assume/suppose/believe/figure/presume | take it | have a feeling/hunch) | bet | my guess is | i (am going to | will | would) guess/bet/say | something tells me | my money says | i dare say) [that]", nil)
	g.Rule("Opening", "([i am] guessing/betting/thinking | i am [pretty] sure | (am i | would i be) right/correct [in thinking/saying | to think/say]) [that]", nil)
	g.Rule("Opening", "(is it fair/safe to say | would you say | could it be) [that]", nil)
	g.Rule("Farewell", "thanks/thx/ty/cheers [a lot] | thank you [very much] | anyone/anybody | be honest | go on | come on | then/now/though/too/lol/haha/eh/huh/yet/again | as well | Friend", nil)
	g.Rule("Farewell", "or not/no/nah/what | yes or no | y or and | true or false | right/correct/yeah/yes/true/innit | i wonder/bet/guess/think/assume/hope | may i ask", nil)
	g.Rule("Farewell", "is that right/so/true/correct | am i right | do/have/are [not] you | are we | for you | is/are [not] it/there/they | do/does not they/it", nil)
	g.Rule("Closing", "([,] Farewell | , no) [Closing]", nil)
	g.Rule("Question", "[Opening] Scoped/Topical [Closing]", nil)
}
