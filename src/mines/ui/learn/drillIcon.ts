export const drillIcon = 'M12 4a8 8 0 1 0 .01 0M12 9a3 3 0 1 0 .01 0M12 2v2m0 16v2M2 12h2m16 0h2';
