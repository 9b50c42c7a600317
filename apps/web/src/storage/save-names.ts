/** The home screen looks for these before it loads any code that can read them. */
export const SAVE_NAMES = {
  classic: 'campus-classic-save',
  campaign: 'campus-campaign-save',
  expedition: 'campus-expedition-save',
  chronicle: 'campus-expedition-chronicle',
  stage: 'campus-stage-save',
  takeover: 'campus-takeover-save',
  shared: 'campus-battle-save',
  progress: 'campus-campaign',
  attempts: 'campus-level-attempts',
  levelProgress: 'campus-level-progress',
  dailyAttempts: 'campus-daily-attempts',
  dailyResults: 'campus-daily-results',
  drafts: 'campus-drafts',
  preferences: 'campus-preferences',
};
