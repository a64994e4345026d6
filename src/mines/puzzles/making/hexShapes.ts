// The Daily puzzles draw from these, so none may be added, changed or moved.
export const HEX_SHEETS: readonly string[] = [
  `
seed       bead       cairn        slate         nut          comb         loaf
 o o o       o o         o o       o o o o         o o o        o o o        o o o o
o o o o     o o o       o o o       o o o o       o o o o      o o o o      o o o o o
 o o o     o o o o     o o o o       o o o o     o o   o o    o o o o o    o o o o o o
  o o       o o o     o o o o o       o o o o     o o o o      o o o o      o o o o o
             o o                                   o o o        o o o`,
  `
spool        drop         spindle      badge          heart          pyramid          shell
o o o o o        o           o o        o o o o o      o o   o o           o             o o o
 o o o o        o o         o o o      o o o o o o    o o o o o o         o o           o o o o
  o o o        o o o       o o o o      o o o o o      o o o o o         o o o         o o o o o
 o o o o      o o o o     o o   o o      o o o o        o o o o         o o o o       o o o o o o
o o o o o    o o o o o     o o o o        o o o          o o o         o o   o o       o o o o o
              o o o o       o o o                         o o         o o o o o o       o o o o
               o o o         o o                           o         o o o o o o o`,
  `
mask             ring             snowflake      arch             chevron         wheel
  o o o o o         o o o o           o o           o o o o       o o o o o          o o o o
 o o o o o o       o o o o o       o o o o o       o o o o o       o o o o o        o o o o o
o o   o   o o     o o     o o     o o o o o o     o o o o o o       o o o o o      o o o o o o
 o o o o o o     o o       o o     o o   o o     o o o   o o o       o o o o o    o o o   o o o
  o o o o o       o o     o o     o o o o o o     o o     o o       o o o o o      o o o o o o
                   o o o o o       o o o o o     o o o   o o o     o o o o o        o o o o o
                    o o o o           o o                         o o o o o          o o o o`,
  `
star             butterfly          goblet             eye                eight
      o           o o       o o      o o o o o o o        o o o o o         o o o o
     o o         o o o     o o o    o o o o o o o o      o o o o o o       o o   o o
o o o o o o o     o o o o o o o      o o o o o o o      o o o o o o o     o o o o o o
 o o o o o o       o o o o o o        o o o o o o      o o o     o o o     o o o o o
  o o o o o       o o o o o o o          o o o          o o o o o o o       o o o o
 o o o o o o     o o o     o o o          o o            o o o o o o       o o o o o
o o o o o o o     o o       o o          o o o            o o o o o       o o o o o o
     o o                              o o o o o o                          o o   o o
      o                                                                     o o o o`,
  `
hive               tree               lantern          jewel              cocoon
     o o o               o o              o o o          o o o o o o          o o o o
    o o o o             o o o            o o o o        o o o o o o o        o o o o o
   o o o o o           o o o o          o o o o o      o o o o o o o o      o o o o o o
  o o o o o o         o o o o o        o o o o o o      o o o o o o o      o o o   o o o
 o o o o o o o       o o o o o o      o o   o   o o      o o o o o o      o o o     o o o
  o o o o o o       o o o o o o o      o o o o o o        o o o o o        o o o   o o o
 o o o   o o o     o o o o o o o o    o o o o o o o        o o o o          o o o o o o
o o o     o o o         o o o          o o o o o o          o o o            o o o o o
                         o o            o o o o o            o o              o o o o
                        o o o`,
  `
owl                shield             urn
  o o     o o      o o o o o o o o      o o o o o o
 o o o o o o o      o o o o o o o        o o o o o
o o   o o   o o    o o o o o o o o        o o o o
 o o o o o o o      o o o   o o o        o o o o o
o o o o o o o o    o o o o o o o o      o o o o o o
 o o o o o o o      o o o o o o o      o o o o o o o
  o o o o o o        o o o o o o      o o o o o o o o
   o o   o o            o o o          o o o o o o o
                                        o o o o o o`,
];
