format: 1
id: bgztercmzn2c2xr0
title: Frozen
game: moons
gm: Dana
dice: rolled
