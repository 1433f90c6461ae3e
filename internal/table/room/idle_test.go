package room

import (
	"strings"
	"testing"
	"time"

	"diplomat/internal/table/protocol"
)

func TestOthersCanCallAStandInForAnIdlePlayer(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, _ := c.trio(faces, protocol.SettingsChange{})
		c.wait(idleStandIns*standIn - blink)
		bo.refused("kept you waiting", `standIn`)
		ada.do(`chat "text":"thinking"`)
		c.wait(blink)
		equal(c.T, []bool{bo.state().Seats[0].Idle, bo.state().Can.StandIn, ada.state().Can.StandIn}, []bool{true, true, false})
		ada.do(`lay "seat":2,"card":"JH"`)
		equal(c.T, bo.state().Can.StandIn, false)

		c.wait(time.Hour)
		equal(c.T, len(bo.lines()), 1)
		bo.do(`standIn`)
		c.wait(blink)
		if len(bo.lines()) < 2 || !strings.HasSuffix(bo.lines()[1], "standIn") || !ada.state().Can.Back {
			c.Fatalf("after the call: %q, and Ada can %+v", bo.lines(), ada.state().Can)
		}
		equal(c.T, bo.state().Host, 2)
		ada.do(`back`)
		equal(c.T, []any{bo.state().Seats[0].Bot, bo.state().Host}, []any{"", 1})
	})
}

func TestOthersCanTakeOverFromAnIdleHost(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{})
		c.wait(time.Hour)
		bo := c.join("Bo")
		bo.refused("kept you waiting", `takeOver`)
		c.wait(idleStandIns * standIn)
		equal(c.T, bo.state().Can.TakeOver, true)
		bo.do(`takeOver`)
		bo.do(`start "bot":"easy"`)
		equal(c.T, ada.state().Can.Back, true)
		ada.do(`pass`)
		equal(c.T, bo.state().Host, 1)
	})
}

func TestARoomThatWasHandedOverIsNotGivenBack(t *testing.T) {
	inClub(t, func(c *club) {
		ada := c.make(protocol.NewRoom{})
		bo, cy := c.join("Bo"), c.join("Cy")
		ada.do(`handOver "seat":2`)
		ada.do(`chat "text":"yours"`)
		equal(c.T, []int{cy.state().Host, cy.state().Owner}, []int{2, 2})
		bo.do(`leave`)
		equal(c.T, []int{cy.state().Host, cy.state().Owner}, []int{1, 1})
	})
}

func TestAWarningComesBeforeAStandInCanBeCalled(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, protocol.SettingsChange{})
		// However long Ada has thought alone, the warning runs in full once someone waits.
		bo.client.Detach()
		cy.client.Detach()
		c.wait(time.Hour)
		bo = c.connect(bo.token)
		c.wait(blink)
		equal(c.T, ada.state().Seats[0].IdleInMs, 20000)
		c.wait(20*time.Second - 2*blink)
		bo.refused("kept you waiting", `standIn`)
		c.wait(blink)
		equal(c.T, []any{ada.state().Seats[0].IdleInMs, bo.state().Can.StandIn}, []any{0, true})
	})
}

func TestAClocksTimeIsYours(t *testing.T) {
	inClub(t, func(c *club) {
		ada, bo, cy := c.trio(faces, protocol.SettingsChange{Clock: new(300)})
		for range mostMissed {
			c.wait(300*time.Second - blink)
			bo.refused("kept you waiting", `standIn`)
			equal(c.T, ada.state().Seats[0].Bot, "")
			c.wait(blink)
			bo.do(`pass`)
			cy.do(`pass`)
		}
		equal(c.T, []any{ada.state().Seats[0].Bot, ada.state().Can.Back}, []any{substitute, true})
	})
}
