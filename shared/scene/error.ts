/** A scene that cannot be read. The message is for the user, with one problem a line, and does not name the file. */
export class SceneError extends Error {
  override name = 'SceneError';
}
