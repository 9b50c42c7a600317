import { reportPage, type Named } from '@campus/reports';
import { reportFailure } from '../failure';
import { writeWhole } from '../output/output-file';

/** A report that cannot be written fails the command, but does not cost it its summary. */
export const writeReport = (path: string, named: readonly Named[], title: string, isPartial = false): Promise<void> =>
  writeWhole(path, reportPage(named, title), isPartial).catch(reportFailure);
