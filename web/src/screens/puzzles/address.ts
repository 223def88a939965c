export const linkTo = (address: string) => `#/puzzles/${address}`;
