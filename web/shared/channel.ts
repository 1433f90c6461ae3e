/** A kind of message that any part of a page may send to whichever part shows it. The document carries it. */
export interface Channel<Message> {
  name: string;
  /** Never set: it only gives the channel its type. */
  message?: Message;
}

export function send<Message>({ name }: Channel<Message>, message: Message): void {
  document.dispatchEvent(new CustomEvent(`diplomat-${name}`, { detail: message }));
}

/** Returns a function that stops listening. */
export function listen<Message>({ name }: Channel<Message>, heard: (message: Message) => void): () => void {
  const listener = (event: Event) => heard((event as CustomEvent<Message>).detail);
  document.addEventListener(`diplomat-${name}`, listener);
  return () => document.removeEventListener(`diplomat-${name}`, listener);
}
