// All that only editors need of the shell is one file, which visitors never fetch.
export { listEditablePages } from './editable-pages';
export { openPreview } from './open-preview';
export { startPreview } from './start-preview';
