import type { Page } from '../../core/layout/walk.js';
import type { DayOrder } from './calendar.js';
import type { LinkedData } from './linked-data.js';
import type { MetaTags } from './meta-tags.js';
import type { Nearby } from './nearby.js';
import type { Site } from './site.js';

/** All the places where a page may name its authors and dates. */
export interface FieldSources {
  tags: MetaTags;
  data: LinkedData;
  nearby: Nearby;
  page: Page;
  site: Site;
  url: string;
  dayOrder: DayOrder;
}
