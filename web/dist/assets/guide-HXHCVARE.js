import{b as e,sa as r}from"./chunk-LILW4LR5.js";import"./chunk-27Y2PAAR.js";import"./chunk-KKDMTIWQ.js";r();e("extras");
