import { ACQUAINTANCES, type Acquaintance } from '../data/road/acquaintances';
import { BONDS, COMPANY_FEES, type BondId } from '../data/road/company';
import type { Life } from '../data/road/types';

type Member = Pick<Life, 'id' | 'trait'>;

export function hasBond(company: readonly Member[], bond: BondId): boolean {
  const [first, second] = BONDS[bond].traits;
  return company.some(
    (one) => one.trait === first && company.some((other) => other !== one && other.trait === second),
  );
}

export function acquaintancesIn(company: readonly Member[]): Acquaintance[] {
  return ACQUAINTANCES.filter(({ lives }) => lives.every((life) => company.some(({ id }) => id === life)));
}

/** What its fellow passengers do to a soul's fee. */
export function companyFactor({ id, trait }: Member, company: readonly Member[]): number {
  const outbid = trait === 'greedy' && hasBond(company, 'outbid');
  const acquainted = acquaintancesIn(company).some(({ lives }) => lives.includes(id));
  return (outbid ? COMPANY_FEES.outbid : 1) * (acquainted ? COMPANY_FEES.acquainted : 1);
}
