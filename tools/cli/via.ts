/** In the `Via` header of every request that a suite makes, redirected or not. The page's server turns those away. */
export const VIA_SUITE = '1.1 jamjar';
