const browsers = {
  Edg: "Edge",
  SamsungBrowser: "Samsung Internet",
  "Firefox|FxiOS": "Firefox",
  "Chrome|CriOS": "Chrome",
  Safari: "Safari",
};
const systems = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  CrOS: "Chromebook",
  Mac: "Mac",
  Windows: "Windows",
  Linux: "Linux",
};

export const unknownDevice = "?";

/** Only to tell a player's devices apart in a list, as "Firefox, Android". */
export function deviceName(userAgent: string): string {
  const first = (names: Record<string, string>) => Object.entries(names).find(([mark]) => userAgent.match(mark))?.[1];
  return [first(browsers) ?? [], first(systems) ?? []].flat().join(", ") || unknownDevice;
}
