import{b as e,sa as r}from"./chunk-ZFJZWOLO.js";import"./chunk-ALDJ2DEM.js";import"./chunk-4OTLNW37.js";r();e("extras");
