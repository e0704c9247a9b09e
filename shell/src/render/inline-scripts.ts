import { hasSwitchedLanguage, preferredLanguage, saveLanguage } from '../language/preference';

/**
 * In the head, so an address with no language moves to Spanish before anything is painted.
 * A Spanish address moves to English only when Back or Forward leads to it after a switch.
 */
export const languageScript = `(()=>{
const settle=(isReturn)=>{
const wantsSpanish=(${preferredLanguage})()==='es',path=location.pathname;
if(wantsSpanish===/^\\/es(\\/|$)/.test(path)||!(wantsSpanish||isReturn&&(${hasSwitchedLanguage})()))return;
document.documentElement.style.visibility='hidden';
location.replace(location.origin+(wantsSpanish?'/es'+path.replace(/^\\/$/,''):path.slice(3))+location.search+location.hash)};
settle(performance.getEntriesByType('navigation')[0]?.type==='back_forward');
addEventListener('pageshow',({persisted})=>persisted&&settle(true));
for(const type of['click','auxclick'])addEventListener(type,({target})=>{
const link=target.closest?.('a[data-language]');
if(link){(${saveLanguage})(link.dataset.language);link.search=location.search;link.hash=location.hash}},true)})()`.replace(
  /\n\s*(\/\/.*)?/g,
  '',
);

/**
 * Whoever follows a link to a drink is shown that first, and not the top of the page before it. A browser finds the hash's
 * target only at the end of the HTML, which is when it stops expecting an element that never comes.
 */
export const hashScript = `location.hash&&document.head.append(
Object.assign(document.createElement('link'),{rel:'expect',href:'#_end',blocking:'render'}))`.replace(/\n/g, '');

/**
 * Fetches the scripts once the page has painted, so they take no bandwidth from what the visitor is waiting for.
 * A touch or a key starts them at once, as does a page that is empty without them, or a hash that only they can answer.
 */
export const startScript = `(()=>{
const boot=JSON.parse(document.getElementById('boot').textContent);
const add=(tag,fields)=>document.head.append(Object.assign(document.createElement(tag),fields));
let started;
const start=()=>{if(started)return;started=true;
for(const src of boot.scripts)add('script',{src,async:false,fetchPriority:'high'});
for(const href of boot.ownContent??[boot.content[document.documentElement.lang]])add('link',{rel:'preload',as:'fetch',crossOrigin:'anonymous',href});
for(const href of boot.preloads)setTimeout(add,0,'link',{rel:'preload',as:'script',href})};
if(!boot.rendered||document.hidden||location.hash&&!document.getElementById(location.hash.slice(1)))return start();
for(const type of['pointerdown','keydown'])addEventListener(type,start,{once:true});
setTimeout(start,3000);
const afterPaint=()=>requestAnimationFrame(()=>requestAnimationFrame(()=>setTimeout(start,30)));
const hero=document.querySelector('img[fetchpriority=high]');
Promise.resolve(hero?.decode()).then(afterPaint,afterPaint)})()`.replace(/\n/g, '');
