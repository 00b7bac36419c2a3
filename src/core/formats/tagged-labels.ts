/** The columns of a format that puts a language tag on each text. */
export class TaggedLabels {
  readonly textLabels: Map<string, string | undefined> = new Map();

  /** The tag is the label. Texts without one gather under their role, so that their language can be asked for. */
  label(tag: string | undefined, role: string): string {
    // As a label, Indonesian's `id` would be the row's identity.
    const known = tag?.toLowerCase() === 'id' ? 'id-ID' : tag || undefined;
    this.textLabels.set(known ?? role, known);
    return known ?? role;
  }
}
