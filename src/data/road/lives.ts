import { blindGuide } from './lives/child/blindGuide';
import { bunThief } from './lives/child/bunThief';
import { cowherd } from './lives/child/cowherd';
import { falseChild } from './lives/child/falseChild';
import { fireStarter } from './lives/child/fireStarter';
import { kiteGirl } from './lives/child/kiteGirl';
import { littleEmperor } from './lives/child/littleEmperor';
import { tattler } from './lives/child/tattler';
import { twin } from './lives/child/twin';
import { youngMaster } from './lives/child/youngMaster';
import { bridegroom } from './lives/fresh/bridegroom';
import { bridgeMason } from './lives/fresh/bridgeMason';
import { examiner } from './lives/fresh/examiner';
import { filialSon } from './lives/fresh/filialSon';
import { letterWriter } from './lives/fresh/letterWriter';
import { matchmaker } from './lives/fresh/matchmaker';
import { midwife } from './lives/fresh/midwife';
import { nightWatch } from './lives/fresh/nightWatch';
import { noodleSeller } from './lives/fresh/noodleSeller';
import { quack } from './lives/fresh/quack';
import { armyCook } from './lives/general/armyCook';
import { beaconKeeper } from './lives/general/beaconKeeper';
import { brotherSoldier } from './lives/general/brotherSoldier';
import { drummer } from './lives/general/drummer';
import { escortChief } from './lives/general/escortChief';
import { gateOpener } from './lives/general/gateOpener';
import { headCounter } from './lives/general/headCounter';
import { lastArrow } from './lives/general/lastArrow';
import { quartermaster } from './lives/general/quartermaster';
import { swordsman } from './lives/general/swordsman';
import { abbot } from './lives/greedy/abbot';
import { bookHoarder } from './lives/greedy/bookHoarder';
import { dowryWidow } from './lives/greedy/dowryWidow';
import { elderBrother } from './lives/greedy/elderBrother';
import { glutton } from './lives/greedy/glutton';
import { miserSchool } from './lives/greedy/miserSchool';
import { pawnbroker } from './lives/greedy/pawnbroker';
import { riceMerchant } from './lives/greedy/riceMerchant';
import { thief } from './lives/greedy/thief';
import { wellOwner } from './lives/greedy/wellOwner';
import { arsonMonk } from './lives/sinful/arsonMonk';
import { bandit } from './lives/sinful/bandit';
import { chancellor } from './lives/sinful/chancellor';
import { cruelJudge } from './lives/sinful/cruelJudge';
import { graveRobber } from './lives/sinful/graveRobber';
import { headsman } from './lives/sinful/headsman';
import { oldKiller } from './lives/sinful/oldKiller';
import { pirateQueen } from './lives/sinful/pirateQueen';
import { plagueMayor } from './lives/sinful/plagueMayor';
import { poisoner } from './lives/sinful/poisoner';
import { anonymous } from './lives/timid/anonymous';
import { butcherSon } from './lives/timid/butcherSon';
import { deserter } from './lives/timid/deserter';
import { dikeKeeper } from './lives/timid/dikeKeeper';
import { embroiderer } from './lives/timid/embroiderer';
import { runawayGroom } from './lives/timid/runawayGroom';
import { silentWitness } from './lives/timid/silentWitness';
import { taster } from './lives/timid/taster';
import { tofuWidow } from './lives/timid/tofuWidow';
import { yesMan } from './lives/timid/yesMan';
import type { Life } from './types';

export const LIVES: readonly Life[] = [
  noodleSeller,
  bridegroom,
  midwife,
  examiner,
  letterWriter,
  quack,
  nightWatch,
  matchmaker,
  bridgeMason,
  filialSon,
  tofuWidow,
  deserter,
  silentWitness,
  taster,
  anonymous,
  butcherSon,
  dikeKeeper,
  embroiderer,
  yesMan,
  runawayGroom,
  lastArrow,
  drummer,
  headCounter,
  brotherSoldier,
  gateOpener,
  quartermaster,
  swordsman,
  armyCook,
  escortChief,
  beaconKeeper,
  riceMerchant,
  miserSchool,
  pawnbroker,
  abbot,
  glutton,
  thief,
  elderBrother,
  bookHoarder,
  wellOwner,
  dowryWidow,
  headsman,
  bandit,
  poisoner,
  chancellor,
  pirateQueen,
  graveRobber,
  arsonMonk,
  cruelJudge,
  oldKiller,
  plagueMayor,
  kiteGirl,
  cowherd,
  littleEmperor,
  falseChild,
  youngMaster,
  bunThief,
  tattler,
  blindGuide,
  fireStarter,
  twin,
];
