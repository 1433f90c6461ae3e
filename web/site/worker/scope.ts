interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** What the server pushes. */
export interface Alert {
  room: string;
  lang: string;
  title: string;
  body: string;
}

interface Events {
  install: Lasting;
  activate: Lasting;
  message: Lasting & { data: string[] };
  fetch: Lasting & { request: Request; respondWith(response: Promise<Response>): void };
  push: Lasting & { data: { json(): Alert } };
  notificationclick: Lasting & { notification: Notification };
}

export interface Tab {
  /** Its address when it was loaded. */
  url: string;
  focus(): Promise<unknown>;
  postMessage(message: unknown, transfer: Transferable[]): void;
}

/** The little of a service worker's scope that is used here. Its full types clash with the page's. */
export const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

export const { scope } = worker.registration;

export const openTabs = (): Promise<Tab[]> => worker.clients.matchAll({ includeUncontrolled: true });

export const after = <T>(milliseconds: number, value: T): Promise<T> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds, value));
