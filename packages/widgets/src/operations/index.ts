import { planUpload } from '../file/attach.ts';
import { login } from '../login/login.ts';
import { planLogin } from '../login/send.ts';
import { planSelect, planType, select, type } from './enter.ts';
import { fillForm, planFill } from './fill-form.ts';
import { upload } from './upload.ts';

export const widgetOperations = { type, select, upload, fillForm, login };

export const widgetPlanners = {
  type: planType,
  select: planSelect,
  upload: planUpload,
  fill: planFill,
  login: planLogin,
};
