/** The script that runs in each document: the driver's walker, with the methods of the other packages. */
import { createWalker } from '@szkrabok/driver/page';
import { programMethods } from '@szkrabok/programs/page';
import { recordingMethods } from '@szkrabok/recording/page';
import { widgetMethods } from '@szkrabok/widgets/page';

export const walker = createWalker({ ...widgetMethods, ...recordingMethods, ...programMethods });
