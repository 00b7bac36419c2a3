/** A fault that the user can act on. Its message names the cause and is shown as it stands, without a stack. */
export class UserError extends Error {
  override readonly name: string = 'UserError';
}

/** A fault in computing, which the same job may not meet on another device. */
export class DeviceError extends UserError {
  override readonly name = 'DeviceError';
}

export class DiskFullError extends UserError {
  override readonly name = 'DiskFullError';
}
