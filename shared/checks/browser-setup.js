import '@testing-library/jest-dom';
import { configure } from '@testing-library/react';

// A busy machine can take longer than the usual second to show a screen.
configure({ asyncUtilTimeout: 20_000 });

// jsdom has a dialog element that cannot open, and no media queries, sizes or scrolling.
HTMLDialogElement.prototype.showModal = function showModal() {
  this.open = true;
};
HTMLDialogElement.prototype.close = function close() {
  this.open = false;
};
window.matchMedia = (media) => Object.assign(new EventTarget(), { media, matches: false });
window.ResizeObserver = class {
  observe() {}
  disconnect() {}
};
window.scrollTo = () => {};
Element.prototype.scrollIntoView = () => {};

afterEach(() => window.sessionStorage.clear());
