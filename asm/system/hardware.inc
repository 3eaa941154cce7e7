; The registers of the console and of the MMC3.

PPU_CONTROL = $2000
PPU_MASK    = $2001
PPU_STATUS  = $2002
OAM_ADDRESS = $2003
PPU_SCROLL  = $2005
PPU_ADDRESS = $2006
PPU_DATA    = $2007
OAM_DMA     = $4014

; The scanline IRQ needs the background at $0000 and the sprites at $1000.
CONTROL_NMI  = %10001000
MASK_SHOW    = %00011110
NAMETABLES   = $2000
PALETTES     = $3F00
FLIP_UP_DOWN = $80
BLACK        = $0F

; Each channel's registers are four bytes after the last one's.
APU_VOLUME    = $4000
APU_SWEEP     = $4001
APU_PERIOD_LO = $4002
APU_PERIOD_HI = $4003
APU_SAMPLES   = $4010
APU_CHANNELS  = $4015
APU_FRAME     = $4017
PADS          = $4016

BUTTON_A      = $80
BUTTON_B      = $40
BUTTON_SELECT = $20
BUTTON_START  = $10
BUTTON_UP     = $08
BUTTON_DOWN   = $04
BUTTON_LEFT   = $02
BUTTON_RIGHT  = $01

MMC3_SELECT     = $8000
MMC3_BANK       = $8001
MMC3_MIRRORING  = $A000
MMC3_RAM        = $A001
MMC3_IRQ_LATCH  = $C000
MMC3_IRQ_RELOAD = $C001
MMC3_IRQ_OFF    = $E000
MMC3_IRQ_ON     = $E001

; Values for MMC3_SELECT. Bit 7 is set so that the background tiles get the four 1 KB banks.
SELECT_SPRITES    = $80
SELECT_BACKGROUND = $82
SELECT_CODE       = $86
SELECT_DATA       = $87
