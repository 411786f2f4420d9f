import type { ComponentType } from 'preact';
import type { ScreenName, ScreenProps } from '../state/screens';

type Loaders = { [Name in ScreenName]: () => Promise<ComponentType<ScreenProps[Name]>> };

/** Every screen, each loaded when it is first opened. A screen renders one `Dialog`. */
export const SCREENS: Loaders = {
  gallery: async () => (await import('./gallery/gallery')).GalleryScreen,
  rules: async () => (await import('./rules/rules')).RulesScreen,
  editor: async () => (await import('./editor/editor')).EditorScreen,
  lesson: async () => (await import('./lesson/lesson')).LessonScreen,
  chooseDeal: async () => (await import('./choose-deal')).ChooseDealScreen,
  bringDeal: async () => (await import('./bring/bring-deal')).BringDealScreen,
  calendar: async () => (await import('./daily/calendar')).CalendarScreen,
  statistics: async () => (await import('./records/statistics')).StatisticsScreen,
  awards: async () => (await import('./awards/awards')).AwardsScreen,
  history: async () => (await import('./records/history')).HistoryScreen,
  replay: async () => (await import('./records/replay')).ReplayScreen,
  review: async () => (await import('./review/review')).ReviewScreen,
  backup: async () => (await import('./records/backup')).BackupScreen,
  settings: async () => (await import('./settings/settings')).SettingsScreen,
  seeEveryCard: async () => (await import('./see-every-card')).SeeEveryCardScreen,
  keys: async () => (await import('./keys')).KeysScreen,
  about: async () => (await import('./about')).AboutScreen,
};
