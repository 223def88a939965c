export function counted(number: number, noun: string, plural = `${noun}s`): string {
  return `${number} ${number === 1 ? noun : plural}`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function fromTo(span: [number, number]): string {
  return span.map((end) => end.toLocaleString("en")).join(" to ");
}

/** So that a line does not break within "Bot 5 (45)". */
export function numbersAttached(text: string): string {
  return text.replace(/ (?=\(?\d)/g, "\u00a0");
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}
