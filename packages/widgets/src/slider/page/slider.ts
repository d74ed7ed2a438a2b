import { required } from '@szkrabok/driver/page';

export interface SliderValue {
  now: number;
  min: number;
  max: number;
  text: string;
}

export function sliderValue(id: number): SliderValue {
  const { ariaValueNow, ariaValueMin, ariaValueMax, ariaValueText } = required(id);
  return {
    now: Number(ariaValueNow),
    min: Number(ariaValueMin ?? 0),
    max: Number(ariaValueMax ?? 100),
    text: ariaValueText ?? '',
  };
}
