// What a game imports as `gloam/runtime`.
export type { Point } from '../../shared/geometry/box';
export type { Rgb } from '../../shared/scene/color';
export type { Group, Hull, Layer, Light, Marker, Scene, Sprite, Zone } from '../../shared/scene/schema';
export { decodeImage } from '../engine/decode';
export { createRenderer } from '../engine/renderer';
export type { Camera, Frame, Renderer, RendererOptions } from '../engine/renderer';
export type { GameSprite } from './game-sprites';
export { createLevel } from './level';
export type { Area, Level, LevelWorld, Shot } from './level';
export type { LightReading } from './light-meter';
export { loadLevel } from './load';
export type { LoadOptions } from './load';
export type { PageMemory } from './page-store';
