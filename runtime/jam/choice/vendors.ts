interface VendorFacts {
  /** How people write it in a file's name, as a pattern in lower case. A product line stands for its vendor. */
  readonly spellings: string;
  /** The package of its own Java classes. */
  readonly classes?: string;
  /** How the ids of its built-in profiles begin. */
  readonly profiles?: string;
}

const FACTS = {
  Nokia: { spellings: 'nokia|nok', classes: 'com/nokia/', profiles: 'nokia-' },
  Siemens: { spellings: 'siemens|sie', classes: 'com/siemens/', profiles: 'siemens-' },
  Samsung: { spellings: 'samsung|sam|sgh|sch|sph', classes: 'com/samsung/', profiles: 'samsung-' },
  'Sony Ericsson': { spellings: 'sonyericsson|ericsson|sony|se', classes: 'com/sonyericsson/', profiles: 'se-' },
  Motorola: {
    spellings: '(?:moto)?(?:razr2?|krzr|rizr|rokr|slvr|pebl)|motorola|moto|mot',
    classes: 'com/motorola/',
    profiles: 'motorola-',
  },
  LG: { spellings: 'lg', profiles: 'lg-' },
  Sagem: { spellings: 'sagem' },
  Sharp: { spellings: 'sharp' },
} satisfies Record<string, VendorFacts>;

export type Vendor = keyof typeof FACTS;
export const VENDORS: Record<Vendor, VendorFacts> = FACTS;
export const VENDOR_NAMES = Object.keys(VENDORS) as Vendor[];
