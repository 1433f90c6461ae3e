package room

import (
	"strings"
	"testing"

	"diplomat/internal/table/protocol"
)

func TestTheHostArrangesTheTable(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{})
		bo := c.join("Bo")
		ada.do(`seats "count":6`)
		ada.do(`bot "seat":4,"bot":"easy"`)
		ada.do(`bot "seat":6,"bot":"easy"`)
		ada.do(`swap "seat":1,"with":4`)
		equal(c.T, namesIn(bo.state()), []string{"Clover", "Bo", "", "Ada", "", "Dill"})
		equal(c.T, []int{bo.state().Host, ada.state().You}, []int{4, 4})
		ada.do(`seats "count":5`)
		ada.do(`configure "settings":{"ranks":"a"}`)
		equal(c.T, ada.state().Can.Start, false)
		equal(c.T, bo.state().Problem, "4 cards are too few for 5 players: each must get at least one.")
		ada.refused("too few", `start "bot":"easy"`)

		ada.do(`configure "settings":{"ranks":"k, q, 10","laidOut":"return","sets":"up","aids":"notebook","clock":60}`)
		equal(c.T, bo.state().Settings, protocol.Settings{Ranks: "TQK", LaidOut: "return", Sets: "up", Aids: "notebook", Pace: "normal", Clock: 60, Questions: 100})
		ada.do(`start`)
		equal(c.T, namesIn(bo.state()), []string{"Clover", "Bo", "Ada", "Dill"})
		equal(c.T, len(bo.state().Game.Position.Hands[1].Cards), 3)
		ada.refused("only the pace", `configure "settings":{"aids":"log"}`)
		ada.refused("before the deal", `seats "count":5`)
		ada.do(`configure "settings":{"pace":"slow"}`)
		c.connect(NewToken()).refused("have been dealt", `join "name":"Late"`)
	})
}

func TestLobbyRefusalsSayWhyAndCostNothing(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{})
		bo, watcher := c.join("Bo"), c.connect(NewToken())
		for request, cause := range map[string]string{
			`seats "count":2`:                                "each would know the other's hand",
			`seats "count":9`:                                "3 to 8 players",
			`start`:                                          "Two cannot play",
			`start "bot":"exec:true"`:                        "only these bots",
			`bot "seat":3,"bot":"exec:true"`:                 "only these bots",
			`bot "seat":2,"bot":"easy"`:                      "Bo has that seat",
			`swap "seat":1,"with":-1`:                        "no seat -1",
			`remove "seat":1`:                                "another player",
			`handOver "seat":3`:                              "person who is here",
			`configure "settings":{"ranks":"X"}`:             "not a rank",
			`configure "settings":{"ranks":""}`:              "rank",
			`configure "settings":{"aids":"all"}`:            "memory log notebook",
			`configure "settings":{"clock":-1}`:              "from 0 to 3600",
			`rename "name":" \u200b\u3164"`:                  "cannot be empty",
			`chat "text":"` + strings.Repeat("é", 301) + `"`: "at most 300",
			`pass`:    "No game",
			`rematch`: "lobby",
			`dance`:   `"dance", is unknown`,
		} {
			ada.refused(cause, request)
		}
		for _, power := range strings.Fields("configure remove handOver skip seats bot swap start") {
			bo.refused("Only the host", power)
		}
		watcher.refused("watching", `chat "text":"hello"`)
		watcher.refused("at most 24", `join "name":"`+strings.Repeat("x", 25)+`"`)
		watcher.refused("seat is taken", `join "name":"Cy","seat":2`)
		_, err := c.hub.Create(c.Context(), Unlimited, protocol.NewRoom{Name: "Eve", Bots: []string{"easy", "exec:true"}})
		equal(c.T, codeOf(err), protocol.BadRequest)
	})
}

func TestNamesAndChatStayText(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{})
		c.join(" ADA\n")
		odd := c.join("<b>\u202e\"x\"\n1 pass")
		equal(c.T, namesIn(ada.state()), []string{"Ada", "ADA 2", `<b>"x" 1 pass`, ""})
		odd.do(`chat "text":"<img src=x> '); --\u0000 👩‍👧"`)
		want := []protocol.ChatLine{{Number: 1, Player: 3, Name: `<b>"x" 1 pass`, Text: "<img src=x> '); -- 👩‍👧"}}
		equal(c.T, ada.state().Chat, want)
		for range keptChat {
			ada.do(`chat "text":"more"`)
		}
		equal(c.T, len(odd.state().Chat), keptChat+1)
		equal(c.T, c.connect(NewToken()).state().Chat, odd.state().Chat[1:])
	})
}

func TestRemovingLeavingAndHandingOver(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, protocol.SettingsChange{})
		ada.do(`handOver "seat":2`)
		ada.refused("Only the host", `remove "seat":3`)
		bo.do(`remove "seat":3`)
		if s := cy.state(); !s.Removed || s.You != 0 || s.Game.Position.Hands[2].Cards != nil || s.Seats[2].Kind != protocol.Bot {
			c.Fatalf("the removed player sees %+v", s)
		}
		cy.refused("removed you", `join "name":"Cy"`)
		bo.do(`leave`)
		bo.do(`leave`)
		equal(c.T, ada.state().Host, 1)
		equal(c.T, namesIn(ada.state()), []string{"Ada", "Daisy", "Poppy"})
	})
}

func TestTokensAreStoredOnlyAsHashes(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{})
		stored := strings.Join(c.log(), "\n")
		for _, g := range []*guest{ada, bo} {
			if strings.Contains(stored, g.token) || !strings.Contains(stored, string(keyOf(g.token))) {
				c.Error("the log should have the hash and not the token")
			}
			if sent := strings.Join(ada.messages(), "\n"); strings.Contains(sent, g.token) || strings.Contains(sent, string(keyOf(g.token))) {
				c.Error("a state has a token or its hash")
			}
		}
	})
}

func TestNamesThatLookAlikeAreToldApart(t *testing.T) {
	equal(t, len(lookAlikes), len(lookedLike))
	for name, twin := range map[string]bool{
		"Ada\u00ad": true, "A\u200dda": true, "Аdа": true, "Ａｄａ": true, "A da": true, "Ada\ufe0f": true, "You": true, "Y0U": true,
		"Adà": false, "Adam": false, "Young": false, "Ада": false,
	} {
		inClub(t, func(c *club) {
			c.make(protocol.NewRoom{})
			if got := namesIn(c.join(name).state())[1]; strings.HasSuffix(got, " 2") != twin {
				c.Errorf("%q beside Ada became %q", name, got)
			}
		})
	}
}

func TestAWatcherIsToldWhyAndCanJoinTheNextGame(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, protocol.SettingsChange{})
		di, ed, flo := c.connect(NewToken()), c.connect(NewToken()), c.connect(NewToken())
		equal(c.T, []any{di.state().Watching.Why, di.state().Can.JoinNext}, []any{protocol.Dealt, true})
		di.do(`joinNext "name":"Di"`)
		di.do(`joinNext "name":"Di"`)
		takeAll(ada)
		equal(c.T, []any{di.state().Watching.Why, ed.state().Watching.Why}, []any{protocol.Queued, protocol.Ended})
		ed.do(`joinNext "name":"Ada"`)
		flo.do(`joinNext "name":"Flo"`)
		flo.do(`leave`)
		equal(c.T, bo.state().Newcomers, []string{"Di", "Ada"})

		cy.do(`leave`)
		bo.do(`rematch`)
		s := di.state()
		equal(c.T, []any{s.Phase, s.You, s.Watching, s.Newcomers, namesIn(s)}, []any{protocol.Playing, 3, nil, nil, []string{"Ada", "Bo", "Di", "Ada 2"}})
		equal(c.T, []any{s.Seats[0].Wins, s.Seats[2].Away}, []any{1, false})
	})
}

func TestNoSeatIsPromisedInADesertedRoom(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, protocol.SettingsChange{})
		di, ed := c.connect(NewToken()), c.connect(NewToken())
		di.do(`joinNext "name":"Di"`)
		ada.do(`leave`)
		bo.client.Detach()
		cy.client.Detach()
		equal(c.T, []any{ed.state().Watching.Why, ed.state().Can.JoinNext}, []any{protocol.Deserted, false})
		ed.refused("Everyone has left", `joinNext "name":"Ed"`)
		if s := di.state(); !s.Can.Withdraw || !strings.Contains(s.Watching.Text, "may not be one") {
			c.Errorf("Di is told %+v", s.Watching)
		}
		di.do(`leave`)
		equal(c.T, []any{di.state().Can.Withdraw, di.state().Newcomers}, []any{false, nil})
	})
}

func TestTheTableGrowsAsPeopleArrive(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{Bots: []string{"easy", ""}})
		for _, name := range strings.Fields("Bo Cy Di Ed Flo Gus") {
			c.join(name)
		}
		equal(c.T, namesIn(ada.state()), strings.Fields("Ada Basil Bo Cy Di Ed Flo Gus"))
		equal(c.T, c.join("Hal").state().You, 2)
		c.connect(NewToken()).refused("table is full", `join "name":"Ida"`)
	})
}

func TestABeginnerCanBeGivenAStrongerAid(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{Settings: &protocol.SettingsChange{Aids: new(protocol.AidMemory), Ranks: new("faces")}})
		bo, cy := c.join("Bo"), c.join("Cy")
		bo.refused("Only the host", `aids "seat":2,"aids":"notebook"`)
		ada.refused("Only a person", `aids "seat":4,"aids":"notebook"`)
		ada.refused("must be one of", `aids "seat":2,"aids":"x-ray"`)
		ada.do(`aids "seat":2,"aids":"notebook"`)
		ada.do(`aids "seat":3,"aids":"memory"`)
		ada.do(`start`)
		for _, g := range []*guest{ada, bo, cy} {
			g.do(`autoClaim`)
			g.do(`pass`)
		}
		s := cy.state()
		equal(c.T, []any{s.Aids, s.Seats[1].Aids, s.Seats[2].Aids, s.Game.FirstStep}, []any{"memory", "notebook", "", 3})
		equal(c.T, []any{bo.state().Aids, len(c.connect(bo.token).lines())}, []any{"notebook", 3})
		bo.do(`notebook`)
		cy.refused("without the notebook", `notebook`)
	})
}

func TestALinkInCapitalsOrSmallLettersFindsItsSeat(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{})
		c.room = strings.ToUpper(c.room)
		equal(c.T, c.connect(strings.ToLower(ada.token)).state().You, 1)
	})
}

func TestARoomThatIsGoneSaysWhy(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{})
		ada.client.Detach()
		c.wait(idleFor)
		for _, end := range []struct {
			cause string
			do    func()
		}{
			{"closed by whoever runs", func() { c.check(c.hub.Shut(c.Context(), c.room)) }},
			{"cannot be read", func() { c.logs.Put(c.room, []string{"junk"}) }},
			{"no longer has", func() { c.logs.Put(c.room, nil) }},
		} {
			end.do()
			if s := ada.status(); s.Phase != protocol.Gone || !strings.Contains(s.Reason, end.cause) {
				c.Errorf("got %+v, want %q", s, end.cause)
			}
		}
	})
}
