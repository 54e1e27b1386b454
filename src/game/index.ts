/**
 * The one entry point to the simulation: sessions to send commands to, and views to read them through.
 * The world itself is not exported, so nothing outside this folder can change it but by a command.
 */
export type { GameEvent } from '../ecs/events';
export type { Phase } from '../ecs/road/state';
export { entityCount } from '../ecs/world';
export type { Spot } from '../rules/board';
export { TRIP_MINUTES } from '../rules/fleet/capacity';
export { SQUARES, type Square } from '../rules/squares';
export { checkPacks, fieldOf, PackError } from '../save/pack';
export { decodeFile } from '../save/text/encoding';
export type { Progress } from '../systems/needs';
export type { Probe } from '../systems/schedule';
export type { Choice } from './choice';
export type { Command } from './commands';
export type { Game, Outcome } from './game';
export { checkName, type NewGame } from './newWorld';
export { eventHeading, kindView, type KindView } from './road/views/kinds';
export { packContents, packsOf, type PackEntry } from './packs';
export type { Refusal } from './refusal';
export { newSession, openSession, type Session, type View } from './session';
export { summary, tickOf, type Summary } from './summary';

// Views, and what is built on sessions: the daily road, the sandbox and replays.
export { dailyCode, readDailyCode, type DailyClaim } from './daily/code';
export { dailyRoad, dailyScore } from './daily/road';
export { courierAfoot, courierView, type CourierView, type Met } from './fleet/courier';
export { cameFrom, lanterns, type Lanterns } from './fleet/lanterns';
export { type Remedy } from './fleet/remedy';
export {
  fleetCounts,
  newSandbox,
  soulCount,
  tripSpread,
  type FleetCounts,
  type Sandbox,
  type SoulCount,
} from './fleet/sandbox';
export * from './inspect';
export { sandboxFrom, scenarioOf, type Scenario } from './fleet/scenario';
export {
  fleetOpen,
  flowView,
  hiringView,
  ordersView,
  outlookView,
  wraithCount,
  type FlowView,
  type Lot,
  type OrdersView,
  type StationView,
} from './fleet/views';
export { foresee, received } from './foresight';
export { odds, type Odds, type OddsQuestion } from './odds';
export {
  inFork,
  lanesOf,
  spotOf,
  worldPicture,
  charmPicture,
  type CharmPicture,
  type RunPicture,
  type WorldPicture,
} from './picture';
export {
  auctionView,
  bidView,
  consignView,
  lotsOutbid,
  type AuctionView,
  type LotView,
} from './realm/views/auction';
export { type Benefit } from './realm/views/benefits';
export {
  buildingView,
  lampsView,
  type BuildingView,
  type CooldownView,
  type NextLevel,
  type Path,
} from './realm/views/building';
export { ledgerView, type Account } from './realm/views/ledger';
export { realmMap } from './realm/views/map';
export { realmBadge, realmView, type Plot, type ZoneView } from './realm/views/overview';
export { priceList } from './realm/views/priceList';
export { holdingsView, type Offer } from './realm/views/prices';
export {
  marketView,
  merchantView,
  resaleView,
  tradeOpen,
  type Cut,
  type MarketView,
  type MerchantView,
  type ResaleView,
  type Sale,
  type WareView,
} from './realm/views/shops';
export { sourcesView } from './realm/views/sources';
export { storeView, workshopView, type RecipeView, type WorkshopView } from './realm/views/work';
export { REPLAY_PROBLEMS } from './replay/format';
export { discrepancy, MOST_REPLAY_BYTES, openReplay, ReplayError, type OpenReplay } from './replay/read';
export { record } from './replay/record';
export { scripted, type ReplayStep, type Scripted } from './replay/script';
export {
  boardView,
  clerkView,
  contractsView,
  depthsView,
  eventView,
  fightView,
  forkView,
  judgementView,
  landView,
  logView,
  oddsView,
  receiptView,
  roadsView,
  rollView,
  runView,
  stepView,
  suppliesView,
  type ContractView,
  type EnemyView,
  type FightView,
  type JudgementView,
  type LandingView,
  type OddsView,
  type OptionView,
  type ReceiptView,
  type RoadView,
  type RollView,
  type RunView,
  type SoulView,
  type TilePreview,
  type TileView,
  type WayView,
} from './road/views';
export {
  belongingsDue,
  chancesView,
  gearComparison,
  gearView,
  honoursView,
  inventoryView,
  levelGains,
  pickCount,
  picksDue,
  rulerView,
  skillsPutDown,
  skillsView,
  skillView,
  statsView,
  statView,
  talliesView,
  type InventoryView,
  type RulerView,
  type SkillView,
  type SlotView,
} from './ruler/views';
export { buildingLevels, busyTicks, gameId, lastMove, paceOf, takings, type Takings } from './saves/views';
export {
  endingView,
  goalView,
  handbookView,
  hasQuests,
  lessonView,
  questsView,
  questView,
  rebirthView,
  rewardCount,
  sceneView,
  storyStage,
  waitingScene,
  type Entry,
  type LessonView,
  type QuestsView,
  type QuestView,
  type SceneView,
  type Step,
} from './story/views';
export { type Rebuilding } from './pieces/commands';
export {
  beltView,
  buildOf,
  dieView,
  landingsView,
  workbenchView,
  worksView,
  type DieView,
  type WorkView,
} from './pieces/views/build';
export {
  charmView,
  combinationsView,
  pieceView,
  type CharmView,
  type CombinationView,
  type PieceView,
} from './pieces/views/charms';
export {
  benchForecastView,
  benchView,
  type BenchForecast,
  type BenchView,
  type HeldWork,
} from './pieces/views/bench';
export { countView, type CountView } from './pieces/views/count';
export {
  berthsView,
  hasPieces,
  offersDue,
  offerView,
  sellersOpen,
  sellersView,
  type BerthView,
  type OfferedPiece,
  type OfferView,
  type SellerView,
} from './pieces/views/offers';
export { forecastRoad, forecastView, type Forecast, type RoadForecast } from './rehearsal/forecast';
export { rehearseFloor } from './rehearsal/floors';
export { rehearseMoves, rehearseRound, type Foreseen, type RollAnswer } from './rehearsal/moves';
export { rehearseRun, type Prospect } from './rehearsal/runs';
export { routesTo } from './rehearsal/scouts';
export type { Taste } from './rehearsal/steering';
export { contractView, landingGainsView, sleeveView, type SleeveView } from './road/views';
export {
  bowlView,
  haulView,
  missionView,
  type HaulView,
  type MissionView,
  type VentureCard,
} from './ventures/views/cards';
export { descentView, type DescentView, type StairsView } from './ventures/views/descent';
export { groundView, ployView, type GroundView, type PloyView } from './ventures/views/ground';
export { MODES, type Mode } from './newWorld';
export { modelReader } from './trial/reader';
export {
  lifeView,
  sentencesView,
  testimonyView,
  type CaseView,
  type ExhibitView,
  type WaiterView,
} from './trial/views';
export { terraceOf } from '../rules/ventures/terraces';
export { descentCode, readDescentCode, type DescentClaim } from './descent/code';
export { readTerms, type DescentTerms } from './descent/terms';
export { startingDice } from './descent/dice';
