#!/bin/bash
# Fill FOLDER/fonts and FOLDER/texts for training/train.py from Debian 12's packages.
set -euo pipefail
mkdir -p "$1"/{fonts/{hands,scripts},texts,packages}
cd "$1/packages"
apt-get download \
    fonts-{liberation,urw-base35,dejavu-core,dejavu-extra,crosextra-carlito,crosextra-caladea} \
    fonts-{open-sans,roboto-unhinted,lato,lmodern,ocr-a,ocr-b,ebgaramond,linuxlibertine,paratype} \
    fonts-{cantarell,inconsolata,oldstandard,league-spartan,quicksand,cabin,sil-charis,vollkorn} \
    fonts-{wine,comic-neue,courier-prime,adf-gillius,adf-universalis,adf-baskervald,b612,dosis} \
    fonts-{karla,go,clear-sans,manrope,century-catalogue,routed-gothic,sora,oxygen,play} \
    fonts-{tlwg-typist-otf,tlwg-typewriter-otf,anonymous-pro,terminus,3270,tuffy} \
    fortunes{,-de,-es,-it} wngerman wamerican wfrench
for package in *.deb; do dpkg -x "$package" .; done

# Symbols, small capitals and hairlines, and weights that add little.
unwanted='SemiCond|math|symbol|D05|caps|tamil|wght|Thin|Hair|ExtraL|(Light|Medium|Black|Heavy|Semi.?old|Extra.?old)-?It'
unwanted+='|_[KI]\.|OCRB[A-Z]|dunh|wine/fonts/[^t]|Lato-[HSM]|PT[CZ]|Vollkorn-[SME]|Condensed-(Bold)?(Obl|It)'
find . -type f -name '*.[ot]tf' | grep -viE "$unwanted" | xargs -d '\n' cp -t ../fonts

# What the reader learns to leave to the large network.
add_fonts() {
    mkdir "$1" && cd "$1"
    apt-get download "${@:2}"
    for package in *.deb; do dpkg -x "$package" .; done
    find . -type f -name '*.[ot]t[fc]' -exec cp -t "../../fonts/$1" {} +
    cd ..
}
add_fonts hands fonts-{breip,dkg-handwriting,sjfonts,kristi,rufscript,dancingscript,blankenburg}
add_fonts scripts fonts-{wqy-microhei,lohit-deva,tlwg-loma-otf}
cp ../fonts/DejaVuSans.ttf ../fonts/scripts

cd usr/share
cp dict/{american-english,ngerman,french} ../../../texts
cd games/fortunes
cat computers science politics definitions > ../../../../../texts/english-1
cat work people cookie wisdom art > ../../../../../texts/english-2
cp de/zitate es/refranes.fortunes it/norm ../../../../../texts
cd ../../../../..
rm -r packages
