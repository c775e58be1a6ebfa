import { ROUNDING } from './timeline.js';

/** Sums each seat's odds of winning, a turn at a time. */
export class Race {
  readonly odds: number[];
  /** Whether the games still open are too few to change any seat's odds. */
  isDecided = false;

  constructor(private readonly players: number) {
    this.odds = new Array<number>(players).fill(0);
  }

  /** Takes the shares of one player's games, as a `Timeline` has them. */
  addTurn(finishing: number, playing: number, trapped: number): void {
    const { odds, players } = this;
    // A seat wins if those before it have not finished by this turn, nor the others by the last.
    const unfinished = playing + trapped;
    const unfinishedBefore = unfinished + finishing;
    const passOn = unfinished / unfinishedBefore;
    let chance = finishing * unfinishedBefore ** (players - 1);
    for (let seat = 0; seat < players; seat++, chance *= passOn) odds[seat]! += chance;
    this.isDecided = playing * unfinished ** (players - 1) <= ROUNDING * odds[players - 1]!;
  }
}
