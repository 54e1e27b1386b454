/** Every way in which a courier's trip differs from the ruler's. The systems read it, and the manual prints it. */
export interface TravellerRules {
  /** Has the ruler's own stats, and meets ghosts of the ruler's level. Otherwise the gate's level sets them. */
  ownStats: boolean;
  skills: boolean;
  /** May nudge a roll, and keep one in its sleeve. */
  steers: boolean;
  /** Has the belt's relics and a contract's clause. The die and the works are everyone's. */
  belt: boolean;
  /** Souls are people with traits. Otherwise they are a count. */
  namedSouls: boolean;
  /** Keeps goods, experience, merit and tallies, and has a purse. Otherwise only coins are kept, as loot. */
  belongings: boolean;
  /** A turn lost or won back is incense. Otherwise a lost turn is waited out, and one won back is pips. */
  incense: boolean;
  breaksTiles: boolean;
  mostCargo: number;
  mostBoost: number;
  /** The share of its loot that is paid in. */
  lootShare: number;
}

/** More than any run reaches, and no more than a column holds. */
export const PLENTY = 0x7fff;

export const TRAVELLERS: Readonly<Record<'ruler' | 'courier', TravellerRules>> = {
  ruler: {
    ownStats: true,
    skills: true,
    steers: true,
    belt: true,
    namedSouls: true,
    belongings: true,
    incense: true,
    breaksTiles: true,
    mostCargo: PLENTY,
    mostBoost: PLENTY,
    lootShare: 1,
  },
  courier: {
    ownStats: false,
    skills: false,
    steers: false,
    belt: false,
    namedSouls: false,
    belongings: false,
    incense: false,
    breaksTiles: false,
    mostCargo: 3,
    mostBoost: 9,
    lootShare: 0.005,
  },
};

/** What a traveller is doing. It is a column, not a tag, because changing a tag costs a hundred turns. */
export const PHASE = {
  /** At home: a courier that is not needed, or the ruler between runs. */
  reserve: 0,
  atGate: 1,
  atBridge: 2,
  atFerry: 3,
  walking: 4,
  fighting: 5,
  onBridge: 6,
  onFerry: 7,
  returning: 8,
  // Only a traveller that waits for commands is ever seen in the rest.
  fork: 9,
  land: 10,
  event: 11,
  judge: 12,
  receipt: 13,
} as const;
export type PhaseName = keyof typeof PHASE;
export const PHASE_NAMES = Object.keys(PHASE) as PhaseName[];
export type CourierPhase = Exclude<PhaseName, 'fork' | 'land' | 'event' | 'judge' | 'receipt'>;
