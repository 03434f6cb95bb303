/** Each is `resources/samples/NAME/NAME.gloam.json`. The editor starts on the first. */
export const SAMPLE_NAMES = ['crypt', 'street', 'hamlet'] as const;

export type SampleName = (typeof SAMPLE_NAMES)[number];
