// Wrong only at full size: distances are kept in 16 bits.
#define DISTANCE unsigned short
#include "right.cpp"
