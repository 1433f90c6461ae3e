package present

import (
	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
)

// PlayerName names whoever finished a game in a seat.
func PlayerName(p protocol.Player, seat int) message.Message {
	switch who := message.Player(p.Name); {
	case p.Name == "":
		return message.New("name.seat", "n", seat)
	case p.For != "":
		return message.New("name.tookOver", "who", who, "other", message.Player(p.For))
	case p.Missed == protocol.ByStandIn:
		return message.New("name.standIn", "who", who)
	case p.Missed == protocol.ByClock:
		return message.New("name.away", "who", who)
	default:
		return who
	}
}

// EnglishNames names each seat's player.
func EnglishNames(players []protocol.Player) []string {
	names := make([]string, len(players))
	for i, p := range players {
		names[i] = PlayerName(p, i+1).String()
	}
	return names
}
