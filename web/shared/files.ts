import { msg, Refusal } from "./words";

const largestFile = 100_000_000;

/** Offers text as a download. */
export function saveFile(name: string, text: string, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Asks for a file. Nothing is called if the person cancels. */
export function chooseFile(chosen: (file: File) => void): void {
  const input = document.createElement("input");
  input.type = "file";
  input.addEventListener("change", () => input.files?.[0] && chosen(input.files[0]));
  input.click();
}

export async function readFile(file: File): Promise<string> {
  if (file.size > largestFile) throw new Refusal(msg("backup.tooLarge", { megabytes: largestFile / 1e6 }));
  return new Promise((read, failed) => {
    // Unlike File.text, this follows a byte-order mark, and Windows tools save UTF-16.
    const reader = Object.assign(new FileReader(), {
      onload: () => read(String(reader.result)),
      onerror: () => failed(reader.error),
    });
    reader.readAsText(file);
  });
}
