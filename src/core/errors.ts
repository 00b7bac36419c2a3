/** A fault that the user can act on. Its message names the cause and is shown as it stands, without a stack. */
export class UserError extends Error {
  override readonly name = 'UserError';
}
