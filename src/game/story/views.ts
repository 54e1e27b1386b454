export { endingView, rebirthView, storyStage, type EndingView } from './ending';
export { goalView, lessonView, type GoalView, type LessonView } from './goal';
export { handbookView, type Entry } from './handbook';
export { hasQuests, questsView, questView, rewardCount, type QuestsView, type QuestView } from './quests';
export { sceneView, waitingScene, type SceneView, type Speech } from './scenes';
export type { Step } from './steps';
