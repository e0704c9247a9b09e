import { shellPreset } from '@pulso/shared/build/preset';

export default shellPreset(import.meta.dirname);
