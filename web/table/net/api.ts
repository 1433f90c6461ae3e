import type { NewRoom, RecordQuery, Refusal, Replay, Review, Statuses, Ticket } from "../protocol";

/** Rejects with an Error whose message is a sentence for the player. */
async function post<T>(path: string, body: unknown): Promise<T> {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, request).catch(() => null);
  const answer: unknown = await response?.json().catch(() => null);
  if (!response || !answer) throw new Error("The server cannot be reached. Check your connection and try again.");
  if (!response.ok) throw new Error((answer as Refusal).message);
  return answer as T;
}

export const makeRoom = (room: NewRoom) => post<Ticket>("rooms", room);
export const fetchStatuses = (rooms: Ticket[]) => post<Statuses>("status", { rooms });
export const fetchReplay = (query: RecordQuery) => post<Replay>("replay", query);
export const fetchReview = (query: RecordQuery) => post<Review>("review", query);
