/** A scene that cannot be read. The message is for the user, with one problem a line, and does not name the file. */
export class SceneError extends Error {
  override name = 'SceneError';
}

/** An edit that was refused. The message is for the user. */
export class EditError extends Error {
  override name = 'EditError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
