/** One cell, in layers. Nothing leaves the cell's outline, so each can be painted again by itself. */
import { isOpen } from '../intents';
import type { Look } from '../looks';
import { hasSymbol, TINTS } from '../marks';
import { cornersIn, fillCell, fillDigits, inset, squareIn, type Brush, type Rect } from './brush';
import { drawPennant } from './drawPennant';
import { drawSymbol } from './drawSymbol';
import { drawPlotPattern } from './plotPattern';
import { easeOut, glow, spring, type Progress } from './effects';

/** Where a cell is on the canvas. */
export interface Tile extends Rect {
  /** Squares alternate in shade, as on a chessboard. */
  readonly isAlternate: boolean;
}

const NUMBER = { size: 0.62 };
const DIMMED = { size: 0.465, weight: 400 };
const FORMER = { size: 0.26, weight: 700 };
const ODDS = { size: 0.446, weight: 700 };

/** In cells. The lip is the turf's lower edge. */
const TURF = { lip: 0.09, bevel: 0.11 };

export function drawCell(brush: Brush, tile: Tile, look: Look, progress: Progress = {}): void {
  const { face, odds, pointer } = look;
  const inside = drawGround(brush, tile, look);
  if (pointer === 'pressed') return drawPressed(brush, tile);
  const isBare = isOpen(face) || face === 'blown' || (face === 'mine' && odds === undefined);
  if (isBare) drawUncovered(brush, inside, look);
  else drawCovered(brush, tile, look, progress.plant);
  drawWaves(brush, tile, progress);
}

/** Gives the part of the cell that may be drawn on. */
function drawGround(brush: Brush, tile: Tile, look: Look): Rect {
  const { context, theme, geometry, pixel } = brush;
  const tinted = plotColour(look, 'plot-ground');
  if (geometry.isHex) {
    // A slanted edge shares its pixels with the next cell, so both paint it in the one colour.
    fillCell(brush, inset(tile, -0.5), theme.colour('ground-line'));
    fillCell(brush, inset(tile, pixel), theme.colour(tinted ?? 'ground'));
    return withinGaps(brush, tile);
  }
  fillCell(brush, tile, theme.colour(tinted ?? (tile.isAlternate ? 'ground-shade' : 'ground')));
  if (theme.isBevelled) {
    context.fillStyle = theme.colour('bevel-line');
    context.fillRect(tile.x, tile.y, tile.width, pixel);
    context.fillRect(tile.x, tile.y, pixel, tile.height);
  }
  return tile;
}

function withinGaps({ geometry, pixel }: Brush, rect: Rect): Rect {
  return inset(rect, geometry.isHex ? pixel + 1 : pixel);
}

function drawUncovered(brush: Brush, rect: Rect, { face, dimmed, needs }: Look): void {
  const { context, theme, cell } = brush;
  if (face === 0) return;
  if (typeof face === 'number' && needs !== undefined) {
    drawCountedDown(brush, rect, face, needs);
  } else if (typeof face === 'number') {
    const colour = theme.colour(dimmed ? 'ink-soft' : `digit-${face}`);
    fillDigits(brush, rect, face, dimmed ? DIMMED : NUMBER, colour);
  } else if (face === 'blank') {
    // A dash, or it would pass for a cell with no mine around it.
    const [width, height] = [cell * 0.3, cell * 0.08];
    const [x, y] = [rect.x + (rect.width - width) / 2, rect.y + (rect.height - height) / 2];
    context.fillStyle = theme.colour('ink-soft');
    context.beginPath();
    context.roundRect(x, y, width, height, height / 2);
    context.fill();
  } else {
    // A curve that touched the outline would tint a pixel of the next cell.
    const blast = inset(rect, brush.pixel);
    if (face === 'blown') fillCell(brush, blast, theme.colour('signal'), cell * 0.22);
    drawSymbol(brush, rect, 'mine', { colour: theme.colour(face === 'blown' ? 'on-tint' : 'ink') });
  }
}

/** What it was stays in a corner. */
function drawCountedDown(brush: Brush, rect: Rect, number: number, needs: number): void {
  const { theme, cell } = brush;
  const colour = needs > 0 ? `digit-${needs}` : needs < 0 ? 'bad' : 'ink-soft';
  fillDigits(brush, rect, needs, NUMBER, theme.colour(colour));
  const corner = { ...rect, x: rect.x - cell * 0.32, y: rect.y - cell * 0.18 };
  fillDigits(brush, corner, number, FORMER, theme.colour('ink-soft'));
}

function drawCovered(brush: Brush, tile: Tile, look: Look, planted = 1): void {
  const { theme } = brush;
  const { face, mark, odds, plot, pointer } = look;
  const tint = (mark && TINTS[mark]) ?? (face === 'wrong flag' ? 'tint-mine' : null);
  let colour = theme.colour(tint ?? plotColour(look, 'plot') ?? turfOf(tile));
  if (odds !== undefined && !tint) colour = theme.oddsColour(odds);
  if (pointer === 'hovered') colour = theme.colour('turf-hovered');
  const top = drawTurf(brush, tile, colour);
  if (odds !== undefined && !hasSymbol(mark)) {
    fillDigits(brush, top, odds, ODDS, theme.colour(tint ? 'on-tint' : 'ink'));
  } else if (face !== 'hidden') {
    drawSymbol(brush, top, face === 'question' ? face : 'flag', {
      colour: theme.colour(tint ? 'on-tint' : 'on-turf'),
      isCrossed: face === 'wrong flag',
      scale: 0.6 + 0.4 * spring(planted),
    });
  } else if (plot !== undefined && !tint) {
    drawPlotPattern(brush, top, plot);
  } else if (tile.isAlternate && !tint && !mark && !look.awaitsFlag) {
    drawTurfMark(brush, top);
  }
  if (look.awaitsFlag && !mark) drawPennant(brush, top);
}

function drawTurfMark(brush: Brush, top: Rect): void {
  const { context, theme, geometry } = brush;
  if (!theme.turfMark) return;
  // A hexagon has no corners where a square has them.
  const { x, y, width } = inset(squareIn(brush, top), geometry.isHex ? top.width * 0.08 : 0);
  context.setTransform(width / 24, 0, 0, width / 24, x, y);
  context.lineWidth = 1.2;
  context.lineCap = context.lineJoin = 'round';
  context.strokeStyle = theme.colour('turf-mark');
  context.stroke(theme.turfMark);
  context.resetTransform();
}

function plotColour({ plot, isUncoloured }: Look, token: string): string | undefined {
  return plot === undefined || isUncoloured ? undefined : `${token}-${plot}`;
}

function turfOf({ isAlternate }: Tile): string {
  return isAlternate ? 'turf-lit' : 'turf';
}

/** Gives the turf's top. */
function drawTurf(brush: Brush, rect: Rect, colour: string): Rect {
  const { theme, cell } = brush;
  if (theme.isBevelled) return drawBevelledTurf(brush, rect, colour);
  const { x, y, width, height } = withinGaps(brush, rect);
  const lip = Math.min(Math.floor(cell * TURF.lip), height / 2);
  const top = { x, y, width, height: height - lip };
  fillCell(brush, { ...top, y: y + lip }, theme.colour('turf-edge'), cell * theme.turfRadius);
  fillCell(brush, top, colour, cell * theme.turfRadius);
  return top;
}

function drawBevelledTurf(brush: Brush, rect: Rect, colour: string): Rect {
  const { context, theme, geometry, cell } = brush;
  const outer = geometry.isHex ? withinGaps(brush, rect) : rect;
  fillCell(brush, outer, theme.colour('bevel-dark'));
  const corners = cornersIn(geometry, outer);
  context.beginPath();
  for (const corner of corners.slice(0, corners.length / 2 + 1)) context.lineTo(...corner);
  context.fillStyle = theme.colour('bevel-light');
  context.fill();
  const top = inset(outer, Math.max(Math.floor(cell * TURF.bevel), 1));
  fillCell(brush, top, colour);
  return top;
}

/** Turf that has sunk: its lip is a shadow along the top. */
function drawPressed(brush: Brush, tile: Tile): void {
  const { theme, cell } = brush;
  const { x, y, width, height } = withinGaps(brush, tile);
  const lip = Math.min(Math.round(cell * TURF.lip), height / 2);
  const shadow = { x, y, width, height: height - lip };
  fillCell(brush, shadow, theme.colour('turf-edge'), cell * theme.turfRadius);
  fillCell(brush, { ...shadow, y: y + lip }, theme.colour('turf-pressed'), cell * theme.turfRadius);
}

function drawWaves(brush: Brush, tile: Tile, { lift, flash, shine }: Progress): void {
  const { context, theme, cell } = brush;
  function veil(rect: Rect, colour: string, opacity: number): void {
    context.globalAlpha = opacity;
    fillCell(brush, withinGaps(brush, rect), colour, cell * theme.turfRadius);
    context.globalAlpha = 1;
  }
  if (lift !== undefined) {
    const gone = easeOut(lift);
    const shrunk = inset(tile, cell * 0.14 * gone);
    veil({ ...shrunk, y: tile.y }, theme.colour(turfOf(tile)), 1 - gone);
  }
  if (flash !== undefined) veil(tile, theme.colour('signal'), glow(flash));
  if (shine !== undefined) veil(tile, '#fffa', glow(shine));
}
