import { SPECIES_NAMES } from '../../../shared/world/species';

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const SPECIES_CHOICES = SPECIES_NAMES.map((name) => [name, capitalised(name)] as const);
