package room

import (
	"errors"
	"slices"
)

var errNoNode = errors.New("not connected to the database")

// attend makes the log agree with this node's sockets, and clears the players of nodes that have died.
func (r *room) attend(tx *transaction) error {
	here := r.hub.Cluster.Node()
	if here == "" {
		return r.stall(errNoNode)
	}
	lost := false
	for n := 1; n <= tx.size; n++ {
		p := tx.seat(n)
		for _, node := range p.nodes {
			if node == here {
				continue
			}
			alive, err := r.hub.Cluster.Alive(r.hub.ctx, node)
			if err != nil {
				return r.stall(err)
			}
			if !alive {
				tx.add(departed{Seat: n, Node: node})
				lost = true
			}
		}
		connected := r.isConnected(p.key)
		if listed := slices.Contains(p.nodes, here); connected && !listed {
			tx.add(arrived{n, here})
			tx.welcomeBack(n)
		} else if listed && !connected && tx.bytes < lastDepartureAt {
			tx.add(departed{Seat: n, Node: here})
		}
	}
	if lost {
		tx.add(resumed{})
	}
	return nil
}

// leads reports whether a node is the first of those with a player. Any node
// may do a chore and the log takes it once; the others only wait longer, to
// spare the work.
func (s *state) leads(node string) bool {
	first := s.find((*seat).connected)
	return first == 0 || s.seat(first).nodes[0] == node
}

func (r *room) countPeople() {
	people := 0
	for _, p := range r.state.seats() {
		if p.isPerson() && r.isConnected(p.key) {
			people++
		}
	}
	if people != r.people {
		r.hub.Observer.Count(PeopleConnected, people-r.people)
		r.people = people
	}
}

func (r *room) isConnected(k key) bool {
	return slices.ContainsFunc(r.clients, func(c *Client) bool { return c.key == k })
}
