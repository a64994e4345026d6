// The Daily puzzles draw from these, so none may be added, changed or moved.
export const SQUARE_SHEETS: readonly string[] = [
  `
pebble     bud          hut          leaf         acorn        tile       step         cup
  o o        o o o          o            o o o      o o o      o o o o    o o          o o   o o
o o o o    o o o o o      o o o        o o o o    o o o o o    o o o o    o o o o      o o o o o
o o o o    o o o o o    o o o o o    o o o o        o o o      o o o o    o o o o o    o o o o o
  o o          o        o o o o o    o o o          o o o      o o o o    o o o o o      o o o
                                                      o`,
  `
shield       plum         slab         berry        links          tulip        pane
o o o o o      o o o      o o o o o      o o o      o o o o        o   o   o    o o o o o
o o o o o    o o o o o    o o o o o    o o o o o    o o o o        o o o o o    o o o o o
o o o o o    o o   o o    o o o o o    o o o o o    o o o o o o    o o o o o    o o   o o
  o o o      o o o o o    o o o o o    o o o o o        o o o o    o o o o o    o o o o o
    o          o o o                     o o o          o o o o      o o o      o o o o o
                                                                       o`,
  `
gem            gate           stairs         pear         heart            bow
    o o          o o o o      o o                o          o o   o o      o o       o o
  o o o o      o o o o o o    o o              o o o      o o o o o o o    o o o   o o o
o o o o o o    o o o o o o    o o o o          o o o      o o o o o o o    o o o o o o o
o o o o o o    o o     o o    o o o o        o o o o o      o o o o o      o o o   o o o
  o o o o      o o     o o    o o o o o o    o o o o o        o o o        o o       o o
    o o                       o o o o o o    o o o o o          o
                                               o o o`,
  `
ring           boat             moon           fish                 mushroom
  o o o o            o              o o o o        o o o       o        o o o
o o o o o o        o o o          o o o o o      o o o o o   o o      o o o o o
o o     o o      o o o o o      o o o o        o o   o o o o o o    o o o o o o o
o o     o o    o o o o o o o    o o o            o o o o o   o o    o o o o o o o
o o o o o o    o o o o o o o    o o o o            o o o       o        o o o
  o o o o        o o o o o        o o o o o                             o o o
                                    o o o o                             o o o`,
  `
eye                bell             cross            arch             hourglass      crown
    o o o o            o o o            o o o            o o o        o o o o o o    o     o     o
  o o o o o o        o o o o o          o o o          o o o o o      o o o o o o    o o o o o o o
o o o     o o o      o o o o o      o o o o o o o    o o o o o o o      o o o o      o o o o o o o
o o o     o o o      o o o o o      o o o o o o o    o o o   o o o        o o        o o o o o o o
  o o o o o o      o o o o o o o    o o o o o o o    o o       o o      o o o o        o o o o o
    o o o o        o o o o o o o        o o o        o o       o o    o o o o o o      o o o o o
                         o              o o o        o o       o o    o o o o o o`,
  `
fir              house            lawn           wheel            apple
      o                o          o o o o o o        o o o                o
    o o o            o o o        o o o o o o      o o o o o            o
  o o o o o        o o o o o      o o o o o o    o o o o o o o      o o o o o
    o o o        o o o o o o o    o o o o o o    o o o   o o o    o o o o o o o
  o o o o o      o o o o o o o    o o o o o o    o o o o o o o    o o o o o o o
o o o o o o o    o o o   o o o    o o o o o o      o o o o o      o o o o o o o
o o o o o o o    o o o   o o o                       o o o        o o o o o o o
    o o o                                                           o o   o o`,
  `
peak                 flower           diamond              bridge               pinwheel
        o              o o   o o              o            o o o o o o o o o        o o o
      o o o          o o o o o o o          o o o          o o o o o o o o o        o o o o
    o o o o o        o o o o o o o        o o o o o        o o o o o o o o o      o o o o o o o
  o o o o o o o        o o   o o        o o o o o o o      o o   o o o   o o    o o o o o o o o
o o o o o o o o o    o o o o o o o    o o o o   o o o o    o o   o o o   o o    o o o o o o o o
o o o o   o o o o    o o o o o o o      o o o o o o o                           o o o o o o o
o o o       o o o      o o   o o          o o o o o                                 o o o o
                                            o o o                                     o o o
                                              o`,
  `
chain              die              clover           star                 eight
o o o o o          o o o o o o o    o o o   o o o            o              o o o o
o o o o o          o   o o o   o    o o o o o o o          o o o          o o o o o o
o o   o o          o o o o o o o    o o o o o o o    o o o o o o o o o    o o     o o
o o o o o o o o    o o o   o o o      o o   o o        o o o o o o o      o o o o o o
o o o o o o o o    o o o o o o o    o o o o o o o        o o o o o          o o o o
      o o   o o    o   o o o   o    o o o o o o o      o o o o o o o      o o o o o o
      o o o o o    o o o o o o o    o o o   o o o    o o o o   o o o o    o o     o o
      o o o o o                                      o o           o o    o o o o o o
                                                                            o o o o`,
  `
owl              vase             oak                  tower            lantern
o o       o o    o o o o o o o        o o o o o        o o   o   o o        o o o
o o o o o o o      o o o o o        o o o o o o o      o o o o o o o      o o o o o
o   o o o   o        o o o        o o o   o   o o o    o o o o o o o    o o o o o o o
o o o o o o o      o o o o o      o o o o o o o o o      o o   o o      o o   o   o o
o o o o o o o    o o o o o o o      o o o o o o o        o o o o o      o o   o   o o
o o o o o o o    o o o o o o o          o o o            o o o o o      o o o o o o o
  o o o o o      o o o o o o o          o o o          o o o o o o o    o o o o o o o
  o o   o o        o o o o o          o o o o o        o o o   o o o      o o o o o
                                                                            o o o`,
  `
rocket           wreath             butterfly            valentine            turtle
      o              o o o o        o o o       o o o      o o o   o o o            o o o
    o o o          o o o o o o      o o o o   o o o o    o o o o o o o o o    o o   o o o   o o
  o o o o o      o o o o o o o o    o o o o o o o o o    o o o o o o o o o      o o o o o o o
  o o   o o      o o o     o o o      o o o o o o o      o o o o o o o o o      o o o o o o o
  o o o o o      o o o     o o o        o o o o o          o o o o o o o        o o o   o o o
  o o o o o      o o o o o o o o      o o o o o o o          o o o o o          o o o o o o o
  o o o o o        o o o o o o        o o o   o o o            o o o            o o o o o o o
o o o o o o o        o o o o                                     o            o o     o     o o
o o o o o o o
o o   o   o o`,
  `
balloon            window             sun
    o o o o          o o o o o o            o o o
  o o o o o o      o o o o o o o o      o o o o o o o
o o o o o o o o    o o   o o   o o      o o o o o o o
o o o o o o o o    o o o o o o o o    o o o o   o o o o
o o o o o o o o    o o o o o o o o    o o o       o o o
  o o o o o o      o o   o o   o o    o o o o   o o o o
    o     o        o o o o o o o o      o o o o o o o
    o o o o          o o o o o o        o o o o o o o
    o o o o                                 o o o`,
];
