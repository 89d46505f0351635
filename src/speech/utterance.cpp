#include "speech/utterance.hpp"
