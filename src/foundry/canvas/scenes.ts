export function allScenes(): Scene[] {
  return game.scenes.contents;
}

export function findScene(id: string | undefined): Scene | undefined {
  return game.scenes.get(id ?? "");
}
