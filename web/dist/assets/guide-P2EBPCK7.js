import{b as e,sa as r}from"./chunk-DCL5JI2G.js";import"./chunk-27Y2PAAR.js";import"./chunk-KKDMTIWQ.js";r();e("extras");
