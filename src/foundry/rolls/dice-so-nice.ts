interface DiceSoNice {
  showForRoll(roll: Roll, user: User, synchronize: boolean, whisper: string[]): Promise<boolean>;
}

/** Dice So Nice animates the rolls of a message by itself. This is for those that no message carries. */
export function showPrivately(roll: Roll, userIds: string[]): void {
  // A module adds it, so the types do not know it.
  void (game as { dice3d?: DiceSoNice }).dice3d?.showForRoll(roll, game.user, true, userIds);
}
